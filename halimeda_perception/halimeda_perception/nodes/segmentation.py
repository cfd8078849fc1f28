"""The segmentation node: a probability map for each frame."""

from halimeda_interfaces import msg
from halimeda_perception.arrays import ProbabilityMap
from halimeda_perception.bundle import Bundle
from halimeda_perception.networks import Segmenter
from halimeda_perception.nodes import host
from halimeda_perception.nodes.messages import image_message
from halimeda_perception.nodes.network import NetworkNode
from halimeda_perception.runtime import Runtime


class SegmentationNode(NetworkNode):
    NAME = TOPIC = "segmentation"
    MESSAGE = msg.ProbabilityMap

    def load(self, bundle: Bundle, runtime: Runtime) -> Segmenter:
        return bundle.segmenter(runtime)

    def message_for(self, output: ProbabilityMap, frame: msg.Frame) -> msg.ProbabilityMap:
        return msg.ProbabilityMap(
            header=frame.header,
            bundle=self.bundle_id,
            view=frame.view,
            probability=image_message(output, frame.header),
        )


def main() -> int:
    return host.main(SegmentationNode)


if __name__ == "__main__":
    raise SystemExit(main())
