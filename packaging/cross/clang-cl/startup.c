/* What Microsoft's runtime has and wine's import library lacks, above all the entry point of a DLL,
 * and the table through which the loader finds thread-local variables. Nothing runs at unloading.
 */
#include <corecrt_startup.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#pragma comment(lib, "ntdll") /* For __chkstk. */
#pragma comment(linker, "/alternatename:_setjmp=__intrinsic_setjmp")

/* C++'s operators new and delete. */
#pragma comment(linker, "/alternatename:??2@YAPEAX_K@Z=malloc /alternatename:??3@YAXPEAX@Z=free")

int _fltused;

/* The linker sorts the parts of a section by what follows the dollar sign. */
__attribute__((section(".tls"))) static char first_local;
__attribute__((section(".tls$ZZZ"))) static char last_local;
ULONG _tls_index;
const IMAGE_TLS_DIRECTORY _tls_used = {.StartAddressOfRawData = (ULONG_PTR)&first_local,
                                       .EndAddressOfRawData = (ULONG_PTR)&last_local,
                                       .AddressOfIndex = (ULONG_PTR)&_tls_index};

BOOL WINAPI _DllMainCRTStartup(HINSTANCE library, DWORD reason, void *reserved) {
    (void)library, (void)reason, (void)reserved;
    return TRUE;
}

int atexit(void (*function)(void)) {
    return _crt_atexit(function);
}

/* The rest is for what is compiled with mingw's headers, which expect these of the runtime. */
int __mingw_vsnprintf(char *out, size_t size, const char *format, va_list arguments) {
    return vsnprintf(out, size, format, arguments);
}

#pragma comment(linker, "/alternatename:frexpf=frexp_float /alternatename:ldexpf=ldexp_float")
double frexp(double value, int *exponent);
double ldexp(double value, int exponent);

float frexp_float(float value, int *exponent) {
    return (float)frexp(value, exponent);
}

float ldexp_float(float value, int exponent) {
    return (float)ldexp(value, exponent);
}
