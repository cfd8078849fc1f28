"""From what a camera sends to an undistorted frame, for topics, bags and files alike."""
