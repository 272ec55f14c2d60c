/* It starts the program anew, as "PROGRAM --case NUMBER". */
#include "child.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int _dowildcard = 0; /* A filter is no pattern of files. */

int runner_run_child(void (*run)(unsigned number), unsigned number, double seconds) {
    (void)run;
    char program[MAX_PATH], line[32];
    GetModuleFileNameA(NULL, program, sizeof program);
    snprintf(line, sizeof line, "test --case %u", number);
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    if (!CreateProcessA(program, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return -1;
    if (WaitForSingleObject(child.hProcess, (DWORD)(1000 * seconds)) == WAIT_TIMEOUT) {
        TerminateProcess(child.hProcess, (UINT)RUNNER_TIMED_OUT);
        WaitForSingleObject(child.hProcess, INFINITE);
    }
    DWORD code = 0;
    GetExitCodeProcess(child.hProcess, &code);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return (int)code;
}

/* In place of a dialog or a debugger. The offset suits addr2line. */
static LONG WINAPI end_crash(EXCEPTION_POINTERS *crash) {
    const char *at = crash->ExceptionRecord->ExceptionAddress;
    fprintf(stderr, "crash at offset %#llx\n", at - (const char *)GetModuleHandleA(NULL));
    return EXCEPTION_EXECUTE_HANDLER;
}

void runner_enter(void (*run)(unsigned number), int count, char **arguments) {
    _fmode = _O_BINARY;
    _setmode(_fileno(stdout), _O_BINARY);
    SetUnhandledExceptionFilter(end_crash);
    if (count == 3 && strcmp(arguments[1], "--case") == 0)
        run((unsigned)atoi(arguments[2]));
    /* Wine takes seconds to start its desktop, and keeps it only while a process uses it. */
    if (getenv("DISPLAY"))
        GetDesktopWindow();
}
