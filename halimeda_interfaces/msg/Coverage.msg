# The cover in one frame: both networks' outputs, merged.

uint8 STAGE_UNKNOWN=0
uint8 STAGE_ABSENT=1
uint8 STAGE_SPARSE=2
uint8 STAGE_MIXED=3
uint8 STAGE_DENSE=4

# The camera frame's stamp and frame id.
std_msgs/Header header

# The model that made it, as name@digest. The digest covers the merging settings in force.
string bundle

# The covered share of the valid pixels [%]. NaN unless view.quality is QUALITY_USABLE.
float64 coverage_percent

# STAGE_UNKNOWN unless view.quality is QUALITY_USABLE.
uint8 stage

View view

# mono8, spanning the frame: 255 where covered, else 0. For an unusable frame it is a guess.
sensor_msgs/Image mask

# The shoots above the detection threshold, in the mask's pixels.
Instances instances
