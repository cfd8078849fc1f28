<?xml version="1.0"?>
<package format="3">
  <name>halimeda_microalgae</name>
  <version>0.2.0</version>
  <description>FlowCam samples to counts by class, and neural architecture search for the classifier.</description>
  <maintainer email="maintainers@halimeda.invalid">The halimeda maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- The rest comes from pip: see the train extra in pyproject.toml. -->
  <exec_depend>halimeda_eval</exec_depend>
  <exec_depend>halimeda_perception</exec_depend>
  <exec_depend>halimeda_survey</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-opencv</exec_depend>

  <test_depend>python3-hypothesis</test_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
