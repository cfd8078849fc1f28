"""Making and judging models."""

import os

# Set before any of these libraries is imported: each would otherwise contact its maker or install packages.
os.environ.update(
    OPENVINO_TELEMETRY_OPTOUT="1", HF_HUB_DISABLE_TELEMETRY="1", YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false"
)
