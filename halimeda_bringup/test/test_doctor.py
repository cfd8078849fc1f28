"""`halimeda doctor` against a vehicle that this process plays, whole and with faults."""

import json
import subprocess
import sys
from dataclasses import dataclass

import pytest
from nav_msgs.msg import Odometry
from sensor_msgs.msg import CameraInfo, Image, Range

from halimeda_bringup.harness import Probe, private_graph
from halimeda_bringup.harness.vehicle import fixed_frame
from halimeda_perception.camera.calibration import Calibration
from halimeda_perception.camera.mounting import Mounting
from halimeda_perception.camera.pinhole import Pinhole
from halimeda_perception.nodes.support import qos
from halimeda_perception.nodes.support.messages import camera_info_message, image_message


@dataclass
class Deck:
    camera: str = "/halimeda"
    image: str = "image"
    reliable: bool = False
    encoding: str = "bgr8"
    calibrated_wh: tuple = (640, 480)
    range_m: float = 2.0
    navigation_lag_s: int = 0

    def examine(self, probe, toy, *words):
        """The exit status, and the findings by check."""
        image = image_message(toy.picture(0))
        image.encoding = self.encoding
        info = camera_info_message(Calibration.ideal(Pinhole(self.calibrated_wh, 500, 500, 320, 240)))
        node = probe.node
        sensors = [
            (
                node.create_publisher(
                    Image, f"{self.camera}/{self.image}", qos.FRAMES if self.reliable else qos.SENSOR
                ),
                image,
                0,
            ),
            (node.create_publisher(CameraInfo, f"{self.camera}/camera_info", 10), info, 0),
            (node.create_publisher(Odometry, "odometry", 10), Odometry(), self.navigation_lag_s),
            (node.create_publisher(Range, "altitude", 10), Range(range=self.range_m), self.navigation_lag_s),
        ]
        doctor = [sys.executable, "-P", "-m", "halimeda_perception", "doctor", "--json", "--seconds=4"]

        def publish():
            for publisher, message, lag_s in sensors:
                message.header = probe.header()
                message.header.stamp.sec -= lag_s
                publisher.publish(message)

        node.create_timer(0.1, publish)
        process = subprocess.run(
            [*doctor, f"--model={toy.folder}", *words], stdout=subprocess.PIPE, timeout=120
        )
        report = json.loads(process.stdout)
        assert report["ready"] == (process.returncode == 0)
        return process.returncode, {finding.pop("check"): finding for finding in report["findings"]}


@pytest.fixture
def probe():
    with private_graph(), Probe() as started:
        yield started


def says(finding, verdict, detail, remedy):
    return finding["verdict"] == verdict and detail in finding["detail"] and remedy in finding["remedy"]


def test_a_whole_vehicle_is_ready_and_the_running_nodes_are_listed(graphs, toy, public):
    _, probe = graphs.start(toy.folder)
    camera = fixed_frame("camera_optical", (0.5, 0, 0), Mounting(yaw_deg=90).rotation)
    transforms = public["tf2_msgs/TFMessage"](transforms=[camera])
    probe.create_publisher(type(transforms), "/tf_static", qos.STATIC).publish(transforms)
    probe.wait_until_active("fusion")
    status, findings = Deck(reliable=True).examine(probe, toy)
    checks = (
        "model",
        "device",
        "image",
        "QoS",
        "picture",
        "calibration",
        "odometry",
        "altitude",
        "pose",
        "clocks",
    )
    assert {check: findings[check]["verdict"] for check in checks} == dict.fromkeys(checks, "ok")
    assert says(findings["mounting"], "ok", "from TF, frame camera_optical: 0.50 m ahead", "")
    assert "node fusion" in findings
    assert status == 0


def test_a_camera_elsewhere_a_missing_device_and_a_lost_bottom(probe, toy):
    status, findings = Deck(camera="/down", range_m=0.0, navigation_lag_s=60).examine(
        probe, toy, "--device=NPU.7"
    )
    assert says(findings["device"], "fail", "it has CPU", "--device CPU")
    assert says(
        findings["image"], "fail", "no publisher on /halimeda/image", "--image with one of: /down/image"
    )
    assert says(
        findings["calibration"], "fail", "no publisher", "--camera-info with one of: /down/camera_info"
    )
    assert says(findings["bottom"], "warn", "lost", "usual on deck")
    assert says(findings["clocks"], "warn", "behind this node's clock", "Synchronise")
    assert status == 1


def test_a_camera_on_the_compressed_subtopic_is_found_as_the_frame_node_finds_it(probe, toy):
    assert Deck(image="image/compressed").examine(probe, toy)[0] == 0


def test_clocks_that_disagree_and_a_calibration_that_does_not_fit(probe, toy):
    _, findings = Deck("/down", calibrated_wh=(1280, 720), navigation_lag_s=60).examine(
        probe, toy, "--image=/down/image", "--set=min_overlpa=0.3", f"--set=record_folder={__file__}/surveys"
    )
    assert says(findings["calibration"], "fail", "for 1280x720 images, not 640x480", "Calibrate")
    assert says(findings["parameters"], "warn", "no node has min_overlpa", "spelling")
    assert says(findings["mounting"], "warn", "assumed to look straight down", "/tf_static")
    assert says(findings["storage"], "fail", "cannot write", "record_folder")
    assert says(findings["clocks"], "fail", "behind those on /down/image", "chrony")


def test_a_nodes_own_parameters_count_and_so_do_qos_and_simulated_time(probe, toy, tmp_path):
    (tmp_path / "vehicle.yaml").write_text(
        "/halimeda/frame:\n  ros__parameters:\n    reliability: reliable\n"
    )
    _, findings = Deck().examine(
        probe, toy, f"--params={tmp_path}/vehicle.yaml", "--sim-time", f"--model={tmp_path}"
    )
    assert says(findings["image"], "fail", "incompatible QoS", "reliability to auto")
    assert says(findings["clocks"], "fail", "nothing came on /clock", "--sim-time")
    assert says(findings["model"], "fail", "not a model bundle", "--model")


def test_an_unsupported_encoding_and_a_missing_message_package(probe, toy):
    _, findings = Deck(encoding="h264").examine(probe, toy, "--nav-sts=/navigation", "--set=cell_m=-1")
    assert says(findings["parameters"], "fail", "mapper: cell_m must lie in", "Correct")
    assert says(findings["picture"], "fail", "unsupported encoding 'h264': a video stream", "Bayer")
    assert says(findings["navigation"], "fail", "needs cola2_msgs", "--odometry")
