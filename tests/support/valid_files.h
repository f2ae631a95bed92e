// The editor schema must accept whatever the loader does. So each rule file that a test loads is saved,
// and when the last test has ended the run fails if the schema refuses any.
#pragma once

#include "load/load.h"

void keep_valid_file(Source source);
