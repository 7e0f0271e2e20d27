<!-- The tests' bus can start the accessibility registry, and no other service. -->
<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <auth>EXTERNAL</auth>
  <servicedir>/usr/share/dbus-1/accessibility-services</servicedir>
  <limit name="auth_timeout">60000</limit>
  <limit name="max_replies_per_connection">50000</limit>
  <limit name="service_start_timeout">60000</limit>
  <policy context="default">
    <allow own="*"/>
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>
