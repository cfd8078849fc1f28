cmake_minimum_required(VERSION 3.21)
project(halimeda_interfaces)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)

set(message_packages builtin_interfaces geometry_msgs sensor_msgs std_msgs)
foreach(package IN LISTS message_packages)
  find_package(${package} REQUIRED)
endforeach()

# The ROS wheels on PyPI name include folders of the machine that built them, which CMake refuses.
get_directory_property(imported_targets IMPORTED_TARGETS)
list(FILTER imported_targets INCLUDE REGEX "__rosidl_generator_py$")
foreach(target IN LISTS imported_targets)
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set(present "")
  foreach(folder IN LISTS folders)
    if(EXISTS "${folder}")
      list(APPEND present "${folder}")
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${present}")
endforeach()

file(GLOB messages RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS msg/*.msg)
rosidl_generate_interfaces(${PROJECT_NAME} ${messages} DEPENDENCIES ${message_packages})

ament_export_dependencies(rosidl_default_runtime)
ament_package()
