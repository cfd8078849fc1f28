<?xml version="1.0"?>
<package format="3">
  <name>halimeda_sim</name>
  <version>0.2.0</version>
  <description>The rendered seabed, simulated dives and the Gazebo world.</description>
  <maintainer email="maintainers@halimeda.invalid">The halimeda maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- The rest comes from pip: see pyproject.toml. -->
  <exec_depend>halimeda_bringup</exec_depend>
  <exec_depend>halimeda_perception</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-opencv</exec_depend>
  <exec_depend>python3-yaml</exec_depend>
  <exec_depend version_gte="1.0.12">ros_gz_bridge</exec_depend>
  <exec_depend>ros_gz_sim</exec_depend>

  <test_depend>python3-hypothesis</test_depend>
  <test_depend>python3-pytest</test_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
