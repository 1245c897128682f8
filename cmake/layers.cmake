# Makes the current folder a static library that may use only the libraries named after it.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()
