"""FlowCam samples to counts by class, and labelled libraries to classifiers."""

import halimeda_eval  # noqa: F401  Importing it turns off the telemetry of the libraries that we use.
