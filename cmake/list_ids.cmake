# Lists every card and procedure that the engine defines, so that ids and tables come from the
# definitions themselves. Run with -DENGINE=folder -DOUT=folder.
file(GLOB_RECURSE sources "${ENGINE}/*.c")
list(SORT sources)

set(cards "// CARD_ID(id, id of the first copy)\n")
set(procedures "")
foreach(source ${sources})
  file(READ "${source}" code)
  string(REGEX MATCHALL "\n(CARD|CARD_COPIES|PROCEDURE)\\([A-Za-z0-9_, ]+\\)" found "${code}")
  foreach(definition ${found})
    if(definition MATCHES "PROCEDURE\\((.+)\\)")
      string(APPEND procedures "PROCEDURE_ID(${CMAKE_MATCH_1})\n")
    elseif(definition MATCHES "\\(([A-Z0-9_]+)(, ([0-9]+))?\\)")
      string(APPEND cards "CARD_ID(${CMAKE_MATCH_1}, ${CMAKE_MATCH_1})\n")
      if(CMAKE_MATCH_3)
        foreach(copy RANGE 2 ${CMAKE_MATCH_3})
          string(APPEND cards "CARD_ID(${CMAKE_MATCH_1}_COPY_${copy}, ${CMAKE_MATCH_1})\n")
        endforeach()
      endif()
    endif()
  endforeach()
endforeach()

# An unchanged list keeps its date, so nothing is rebuilt.
file(CONFIGURE OUTPUT "${OUT}/card_ids.def" CONTENT "${cards}")
file(CONFIGURE OUTPUT "${OUT}/procedure_ids.def" CONTENT "${procedures}")
