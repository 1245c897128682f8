# Compiles a folder's text files into a target, as the table that app/server/assets.h declares. The
# build runs this same file as a script to write the source.
set(patterns "*.html" "*.css" "*.js" "*.svg")

if(CMAKE_SCRIPT_MODE_FILE)
  list(TRANSFORM patterns PREPEND "${IN}/")
  file(GLOB_RECURSE names RELATIVE "${IN}" ${patterns})
  set(rows "")
  foreach(name ${names})
    file(READ "${IN}/${name}" hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND rows "{\"/${name}\", \"${bytes}\"},\n")
  endforeach()
  file(WRITE "${OUT}" "#include \"app/server/assets.h\"\nconst Asset assets[] = {\n${rows}{0}};\n")
  return()
endif()

function(embed_folder target folder)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/assets.c")
  list(TRANSFORM patterns PREPEND "${folder}/")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DIN=${folder}" "-DOUT=${source}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
