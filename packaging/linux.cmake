if(CHICANE_EDITOR)
  install(FILES chicane-editor.desktop DESTINATION share/applications)
  install(FILES chicane.svg DESTINATION share/icons/hicolor/scalable/apps)
  set(CPACK_PACKAGE_NAME chicane)
  # These are opened while the editor runs, so dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-fork-awesome, fonts-inter, fonts-vlgothic, libgl1")
else()
  set(CPACK_PACKAGE_NAME chicane-cli)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS chicane)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Chicane authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "course editor for retro racing games")
set(CPACK_PACKAGE_DESCRIPTION "Shows one course as a pseudo-3D road, a rotating top-down view and an
angle-projected scene, and exports it for a game of any of the three kinds.")
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Otherwise a strict umask would give folders that only root can enter.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
