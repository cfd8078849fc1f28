# For ros_gz_bridge 1.0.12 or later, the first that makes a Range of a LaserScan.
- gz_topic_name: /world/halimeda/clock
  gz_type_name: gz.msgs.Clock
  ros_topic_name: /clock
  ros_type_name: rosgraph_msgs/msg/Clock
  direction: GZ_TO_ROS
- gz_topic_name: /vehicle/camera_info
  gz_type_name: gz.msgs.CameraInfo
  ros_topic_name: /halimeda/camera_info
  ros_type_name: sensor_msgs/msg/CameraInfo
  direction: GZ_TO_ROS
- gz_topic_name: /vehicle/image
  gz_type_name: gz.msgs.Image
  ros_topic_name: /halimeda/image
  ros_type_name: sensor_msgs/msg/Image
  direction: GZ_TO_ROS
- gz_topic_name: /vehicle/odometry
  gz_type_name: gz.msgs.Odometry
  ros_topic_name: /halimeda/odometry
  ros_type_name: nav_msgs/msg/Odometry
  direction: GZ_TO_ROS
- gz_topic_name: /vehicle/altitude
  gz_type_name: gz.msgs.LaserScan
  ros_topic_name: /halimeda/altitude
  ros_type_name: sensor_msgs/msg/Range
  direction: GZ_TO_ROS
