# The Sparus II of the Halimeda paper's authors: the left camera of its downward stereo pair,
# already rectified, and the navigator of COLA2.
topics:
  image: /stereo_down/left/image_rect_color
  camera_info: /stereo_down/left/camera_info
  nav_sts: /sparus2/navigator/navigation
parameters:
  navigation: nav_sts
