// The files of web/, which the build compiles in (cmake/embed_folder.cmake).
#ifndef MECATOL_SERVER_ASSETS_H
#define MECATOL_SERVER_ASSETS_H

typedef struct {
    const char *path; // "/index.html"
    const char *text;
} Asset;

// Ends in an empty row.
extern const Asset assets[];

#endif
