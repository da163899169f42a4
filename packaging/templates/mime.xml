<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-erm-lab">
    <comment>ERM Lab scene or lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="erm-lab"/>
    <glob pattern="*.ermlab"/>
  </mime-type>
</mime-info>
