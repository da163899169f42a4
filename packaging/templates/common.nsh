; 64-bit where NSIS has the parts for it, since Wine may lack 32-bit support.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
Name "ERM Lab"
OutFile "@OUTPUT@"
RequestExecutionLevel user
ManifestDPIAware true
VIProductVersion "@VERSION@.0"
VIAddVersionKey ProductName "ERM Lab"
VIAddVersionKey FileDescription "ERM Lab"
VIAddVersionKey FileVersion "@VERSION@"
VIAddVersionKey LegalCopyright "The ERM Lab contributors"
!include FileFunc.nsh
!include LogicLib.nsh
