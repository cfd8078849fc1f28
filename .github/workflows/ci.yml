name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  pip:
    runs-on: ubuntu-24.04
    container: python:3.14-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: make demo

  colcon:
    runs-on: ubuntu-24.04
    container: ros:jazzy
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      ROS_AUTOMATIC_DISCOVERY_RANGE: LOCALHOST
    steps:
      - uses: actions/checkout@v4
        with:
          path: src/halimeda
      - name: Install what ROS and apt provide
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends python3-venv
          rosdep update --rosdistro jazzy
          rosdep install --yes --from-paths src --ignore-src --rosdistro jazzy
      - name: Install the rest, keeping apt's NumPy and OpenCV
        run: |
          python3 -m venv --system-site-packages venv
          touch venv/COLCON_IGNORE
          venv/bin/pip install --requirement src/halimeda/halimeda_bringup/requirements.txt
      - name: Build
        run: |
          source /opt/ros/jazzy/setup.bash
          venv/bin/python -m colcon build
      - name: Test the vehicle's packages
        run: |
          venv/bin/pip install "numpy<2" openpyxl pillow-heif pygeomag pymavlink pyogrio pyproj rasterio shapely
          source install/setup.bash
          venv/bin/python -m pytest -p no:launch_testing -p no:launch_ros \
            src/halimeda/halimeda_perception/test src/halimeda/halimeda_bringup/test

  gazebo:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - uses: mamba-org/setup-micromamba@v2
      - name: Install Mesa, which renders without a GPU
        run: sudo apt-get update && sudo apt-get install --yes libegl-mesa0 libgl1-mesa-dri
      - run: make test-gazebo
