<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets Fast DDS carry full camera frames. Its own shared-memory segment holds 512 kB, so most
     best-effort frames are lost. The segment belongs to the sender: start the camera's driver with
     FASTRTPS_DEFAULT_PROFILES_FILE set to this file too. UDP stays, for the vehicle's other computers. -->
<dds xmlns="http://www.eprosima.com">
  <profiles>
    <transport_descriptors>
      <transport_descriptor>
        <transport_id>large_shared_memory</transport_id>
        <type>SHM</type>
        <segment_size>67108864</segment_size>
        <port_queue_capacity>4096</port_queue_capacity>
      </transport_descriptor>
      <transport_descriptor>
        <transport_id>udp</transport_id>
        <type>UDPv4</type>
      </transport_descriptor>
    </transport_descriptors>
    <participant profile_name="halimeda" is_default_profile="true">
      <rtps>
        <userTransports>
          <transport_id>large_shared_memory</transport_id>
          <transport_id>udp</transport_id>
        </userTransports>
        <useBuiltinTransports>false</useBuiltinTransports>
      </rtps>
    </participant>
  </profiles>
</dds>
