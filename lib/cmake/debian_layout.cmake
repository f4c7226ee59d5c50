# CPack runs this on the files that it is about to pack, to put them as Debian's policy has them.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)

function(replace_in file old new)
    file(READ ${file} text)
    string(REPLACE "${old}" "${new}" text "${text}")
    file(WRITE ${file} "${text}")
endfunction()

# Libraries go in a folder for their architecture. They are there already under the prefix /usr.
file(GLOB libraries RELATIVE ${usr}/lib ${usr}/lib/libferry* ${usr}/lib/pkgconfig)
if(libraries AND CPACK_FERRY_ARCHITECTURE)
    file(GLOB pc_files ${usr}/lib/pkgconfig/*.pc)
    foreach(file IN LISTS pc_files)
        replace_in(${file} /../include /../../include)
    endforeach()
    file(GLOB cmake_files ${usr}/lib/cmake/ferry/*.cmake)
    foreach(file IN LISTS cmake_files)
        replace_in(${file} /lib/libferry /lib/${CPACK_FERRY_ARCHITECTURE}/libferry)
    endforeach()
    file(MAKE_DIRECTORY ${usr}/lib/${CPACK_FERRY_ARCHITECTURE})
    foreach(name IN LISTS libraries)
        file(RENAME ${usr}/lib/${name} ${usr}/lib/${CPACK_FERRY_ARCHITECTURE}/${name})
    endforeach()
endif()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${usr}/share/doc/ferry/changelog
    "ferry (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * See docs/changelog.md in this folder.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(WRITE ${usr}/share/lintian/overrides/ferry
    "# One package holds the command line, the libraries and their headers.\n"
    "ferry: link-to-shared-library-in-wrong-package\nferry: package-name-doesnt-match-sonames\n")

file(GLOB pages ${usr}/share/man/man*/*)
execute_process(COMMAND gzip -9n ${pages} ${usr}/share/doc/ferry/changelog
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
