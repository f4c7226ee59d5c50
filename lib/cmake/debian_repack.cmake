# CPack runs this on the finished package. It insists on scripts that call ldconfig, where Debian
# wants only the trigger.
set(unpacked ${CPACK_TEMPORARY_DIRECTORY}/repack)
execute_process(COMMAND dpkg-deb --raw-extract ${CPACK_PACKAGE_FILES} ${unpacked}
    COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${unpacked}/DEBIAN/postinst ${unpacked}/DEBIAN/postrm)
execute_process(COMMAND dpkg-deb --root-owner-group -Zgzip --build ${unpacked} ${CPACK_PACKAGE_FILES}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
