# An admitted camera frame: rectified, and stretched to the size that the model takes.

# The camera frame's stamp and frame id.
std_msgs/Header header

View view

# bgr8.
sensor_msgs/Image image
