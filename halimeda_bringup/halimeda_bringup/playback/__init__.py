"""Playing ROS 1 and ROS 2 bags on a ROS 2 graph."""
