# An object library, because nothing refers to the resources and a linker would drop them from an archive.
add_library(spotplan_resources OBJECT resources.qrc)
set_target_properties(spotplan_resources PROPERTIES AUTORCC ON)
target_link_libraries(spotplan_resources PRIVATE Qt6::Core)
target_sources(spotplan_engine INTERFACE $<TARGET_OBJECTS:spotplan_resources>)
