#include "protocol/remarks.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void remark(Remarks *remarks, const char *format, ...) {
    Error item;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(item.message, sizeof item.message, format, arguments);
    va_end(arguments);
    for (int i = 0; i < remarks->count; i++)
        if (strcmp(remarks->items[i].message, item.message) == 0)
            return;
    if (remarks->count < MAX_REMARKS)
        remarks->items[remarks->count++] = item;
    else
        refuse(&remarks->items[MAX_REMARKS - 1], "there are more, which are not listed");
}

bool recover(Field field) {
    Reading *reading = field.reading;
    const bool sound = !reading->failed;
    if (!sound && reading->problems) {
        remark(reading->problems, "%s", reading->error->message);
        reading->failed = false;
    }
    return sound;
}

bool has_problems(Field field) {
    return has_failed(field) || (field.reading->problems && field.reading->problems->count > 0);
}

Elements entries_of(Field list, int limit) {
    recover(list);
    const Elements entries = elements_of(list, limit);
    recover(list);
    return entries;
}

bool next_entry(Elements *entries, Field *entry) {
    for (recover(entries->list); entries->next && !has_failed(entries->list);
         recover(entries->list))
        if (next_element(entries, entry))
            return true;
    return false;
}
