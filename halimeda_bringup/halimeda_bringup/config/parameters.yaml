# Every parameter, at its default. Copy this file, keep what you change, and pass it as
# `params_file:=` to the launch file or `--params` to `halimeda run`.
# Each applies to all the nodes that have it, and arguments on the command line override it.
# A section for one node, such as /**/detection, would override both.
/**:
  ros__parameters:
    # The folder of a model bundle; empty for the default model.
    model: ""
    # An OpenVINO device, such as CPU or GPU.
    device: "CPU"
    # CPU threads for this network; 0 for half of the cores.
    threads: 0
    # odometry: Odometry on `odometry` and Range on `altitude`. nav_sts: cola2_msgs/NavSts on `nav_sts`.
    navigation: "odometry"
    # The camera, ahead of the navigated point.
    camera_forward_m: 0.0
    # The camera, to port of the navigated point.
    camera_left_m: 0.0
    # The camera, above the navigated point.
    camera_up_m: 0.0
    # From straight down; 20 looks to port.
    camera_roll_deg: 0.0
    # From straight down; -20 looks ahead.
    camera_pitch_deg: 0.0
    # 0 has the image's top to the bow, 90 to port.
    camera_yaw_deg: 0.0

    # ---- frame
    # Whether the images are raw or rectified. auto takes a topic named like image_rect for rectified.
    input: "auto"
    # A calibration YAML file to use in place of camera_info.
    calibration: ""
    # The image subscription's QoS. auto is reliable if the camera is, which loses no large image. One of:
    # auto, reliable, best_effort.
    reliability: "auto"
    # How many of the low bits of a 16-bit image the sensor fills.
    significant_bits: 16
    # How many frames may be under way at once. 1 gives the least latency.
    frames_in_flight: 3
    # How long to wait for a frame's coverage before giving it up.
    frame_timeout_s: 2.0

    # ---- fusion
    # How the networks' outputs are merged. One of: bundle, auc, weighted, segmentation, detection.
    method: "bundle"
    # The segmenter covers pixels above this grey level. -1 keeps the bundle's.
    segmentation_threshold: -1
    # The detector covers boxes above this grey level. -1 keeps the bundle's.
    detection_threshold: -1
    # Weighted merging: the segmenter's share. -1 keeps the bundle's.
    segmentation_weight: -1.0
    # Weighted merging covers pixels above this grey level. -1 keeps the bundle's.
    weighted_threshold: -1
    # AUC merging: the least confidence that vouches for a blob. -1 keeps the bundle's.
    min_confidence: -1.0
    # AUC merging: the opening square's side, on a 1024x1024 map. -1 keeps the bundle's.
    opening_px: -1
    # AUC merging: the smallest blob, on a 1024x1024 map. -1 keeps the bundle's.
    min_blob_area_px: -1
    # AUC merging: in each of ten bins, a blob needs more instances than this. [-1] keeps the bundle's.
    instance_thresholds: [-1]
    # The cover at which the sparse stage begins.
    sparse_percent: 0.01
    # The cover at which the mixed stage begins.
    mixed_percent: 10.0
    # The cover at which the dense stage begins.
    dense_percent: 40.0

    # ---- overlap_monitor
    # The state is LOW under this share of a footprint.
    min_overlap: 0.2
    # An older speed or altitude is unknown.
    stale_s: 2.0

    # ---- mapper
    # Where surveys are kept; empty for `halimeda` in ROS's home, ~/.ros.
    record_folder: ""
    # The side of a map cell.
    cell_m: 0.1
    # Views further from the vertical are left out.
    max_tilt_deg: 30.0
    # A view that cannot show such a shoot is too high.
    shoot_size_m: 0.08
    # Sightings this close are of one shoot.
    shoot_radius_m: 0.15
    # Of the odometry's zero. With 0, 0 it comes from `nav_sts` or `fix`.
    origin_latitude_deg: 0.0
    # Of the odometry's zero.
    origin_longitude_deg: 0.0

    # ---- overlay
    # Draw a box around each shoot.
    boxes: true
