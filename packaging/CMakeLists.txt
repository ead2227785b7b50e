include(GNUInstallDirs)

install(TARGETS spotplan)
install(FILES spotplan.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES spotplan.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo
        RENAME org.spotplan.Spotplan.metainfo.xml)
install(FILES spotplan.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME spotplan.xml)
install(FILES ../resources/spotplan.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES spotplan.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/spotplan)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${manual})
install(DIRECTORY ../docs DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME spotplan)
set(CPACK_PACKAGE_CONTACT "The Spotplan project")
set(CPACK_PACKAGE_DESCRIPTION "From a job's log and a spot price history, Spotplan says which cluster to
rent, what it will cost, when it will finish and how sure that is.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS awscli)
include(CPack)
