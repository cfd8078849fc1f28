"""The ROS 2 nodes: thin lifecycle shells around the core. Nothing else in this package imports ROS."""
