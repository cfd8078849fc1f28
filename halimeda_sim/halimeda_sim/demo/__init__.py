"""The demo: frames and a dive, through the real nodes on a ROS graph of their own."""
