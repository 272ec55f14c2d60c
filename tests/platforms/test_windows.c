/* What Windows does in its own way. The names of files are checked through its wide calls. */
#include "tests/exchange/fixtures.h"

#include <lamina/text.h>

#include <locale.h>
#include <stdio.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define TRIANGLE "v 0 0 0\nv 1.5 0 0\nv 0 0.12345678901234567890123 0\nf 1 2 3\n"

static void enter_folder(void) {
    cr_assert_eq(chdir(test_temporary_path("")), 0);
}

TestSuite(windows, .init = enter_folder);

static void assert_holds(const char *path, const char *text) {
    cr_assert_str_eq((const char *)test_load(path).bytes, text);
}

static size_t count_files(void) {
    size_t count = 0;
    WIN32_FIND_DATAW entry;
    HANDLE list = FindFirstFileW(L"*", &entry);
    do
        count += !(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    while (FindNextFileW(list, &entry));
    FindClose(list);
    return count;
}

Test(windows, a_path_is_utf8) {
    cr_ok(lam_file_replace("Stück-轴-😀.obj", TRIANGLE, strlen(TRIANGLE)));
    cr_assert_neq(GetFileAttributesW(L"Stück-轴-😀.obj"), INVALID_FILE_ATTRIBUTES);
    cr_assert_eq(test_read_path(".\\Stück-轴-😀.obj", NULL)->triangles, 1);
    cr_assert_str_eq(lam_object_name(lam_model_root(test_model())), "Stück-轴-😀.obj");
    cr_fails(lam_file_replace("St\xFC.obj", "", 0), LAM_ERROR_IO);
}

Test(windows, a_path_may_be_longer_than_260_letters) {
    char path[1024] = ".";
    wchar_t wide[1024] = L"\\\\?\\";
    GetCurrentDirectoryW(512, wide + 4);
    for (int i = 0; i < 4; i++) {
        sprintf(path + strlen(path), "/%0100d", 0);
        swprintf(wide + wcslen(wide), 128, L"\\%0100d", 0);
        cr_assert(CreateDirectoryW(wide, NULL));
    }
    char *name = path + strlen(path);
    strcpy(name, "/a.mtl");
    cr_ok(lam_file_replace(path, "newmtl red\nKd 1 0 0\n", 20));
    strcpy(name, "/a.obj");
    const char text[] = "mtllib A.MTL\nusemtl red\n" TRIANGLE;
    cr_ok(lam_file_replace(path, text, strlen(text)));
    test_read_path(path, NULL);
    cr_assert_eq(test_hex(lam_object_color(test_part(0))), 0xFF0000FF);
}

Test(windows, a_file_is_replaced_whole_or_left_as_it_was) {
    cr_ok(lam_file_replace("a", "older", 5));
    cr_ok(lam_file_replace("a", "old", 3));
    assert_holds("a", "old");

    HANDLE held = CreateFileW(L"a", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_EXISTING, 0, NULL);
    cr_fails(lam_file_replace("a", "new", 3), LAM_ERROR_IO);
    CloseHandle(held);
    cr_fails(lam_file_replace("no folder/a", "new", 3), LAM_ERROR_IO);
    cr_fails(lam_file_replace(".", "new", 3), LAM_ERROR_IO);
    cr_ok(lam_file_replace("NUL", "new", 3));
    assert_holds("a", "old");
    cr_assert_eq(count_files(), 1);
}

static void assert_decodes(const char *encoding, const char *name, const char *expected) {
    test_file file = {"a.obj"};
    test_print(&file, "o %s\n" TRIANGLE, name);
    test_read(file, LAM_DESC(lam_read_desc, .encoding = encoding));
    cr_assert_str_eq(lam_object_name(test_part(0)), expected, "%s", encoding);
}

Test(windows, encodings_go_by_their_usual_names) {
    assert_decodes("windows-1251", "\xC2\xE0\xEB", "Вал");
    assert_decodes("ISO-8859-2", "Wa\xB3", "Wał");
    assert_decodes("Shift_JIS", "\x8E\xB2", "軸");
    assert_decodes("GBK", "\xD6\xE1", "轴");
    assert_decodes("cp949", "\xC3\xE0", "축");
}

Test(windows, a_decimal_comma_changes_no_number) {
    cr_assert(setlocale(LC_ALL, "German") && localeconv()->decimal_point[0] == ',');
    cr_near(test_read(test_text("a.obj", TRIANGLE), NULL)->box.max.y, 0.123456789, 1e-7);
    const test_file json = test_text(
        "a.gltf", "{'asset':{'version':'2.0'},'nodes':[{'mesh':0,'translation':[0.5,0,0]}],"
                  "'meshes':[{'primitives':[{'mode':0,'attributes':{'POSITION':0}}]}],"
                  "'accessors':[{'componentType':5126,'count':1,'type':'VEC3'}]}");
    cr_near(test_read(test_replace(json, "'", "\""), NULL)->box.max.x, 0.5, 0);
    test_refused(test_text("a.obj", "v 0,12345678901234567890123 0 0\n"), NULL, LAM_ERROR_FORMAT,
                 "not a number");
}

static void count_call(void *calls, size_t index, unsigned worker) {
    (void)index, (void)worker;
    InterlockedIncrement(calls);
}

#define FIND(library, name) ((__typeof__(&name))(void (*)(void))GetProcAddress(library, #name))

Test(windows, the_dll_exports_only_public_names_and_can_be_freed_while_its_threads_live) {
    HMODULE library = LoadLibraryA(LAMINA_DLL);
    cr_assert(library && FIND(library, lam_fail) && !GetProcAddress(library, "lami_grow") &&
              !GetProcAddress(library, "FT_New_Library"));
    LONG calls = 0;
    cr_ok(FIND(library, lam_set_thread_count)(4));
    FIND(library, lam_parallel_for)(100, 0, count_call, &calls);
    cr_assert(calls == 100 && FreeLibrary(library));
    Sleep(10); /* The workers poll for a moment, in the library's code. */
}

/* The helper's channel. */

static const lam_read_desc *stand_in(const char *task) {
    static lam_read_desc desc = {.struct_size = sizeof desc, .helper = STAND_IN};
    setenv("LAMINA_STAND_IN", task, 1);
    return &desc;
}

static test_file step_file(size_t padding) {
    static const char zeros[5 << 20];
    test_file step = test_text("a.stp", "ISO-10303-21;");
    test_append(&step, zeros, padding);
    test_print(&step, "END-ISO-10303-21;");
    return step;
}

Test(windows, the_helpers_crash_silence_or_nonsense_is_an_error) {
    test_refused(step_file(0), stand_in("crash"), LAM_ERROR_FORMAT, "crashed");
    test_refused(step_file(0), stand_in("garble"), LAM_ERROR_FORMAT, "garbled");
    test_refused(step_file(0), stand_in("leave"), LAM_ERROR_IO, "without an answer");
    test_refused(step_file(5 << 20), stand_in("leave"), LAM_ERROR_IO, "without an answer");
}

Test(windows, the_helper_gets_a_file_that_is_larger_than_the_pipe) {
    test_refused(step_file(5 << 20), stand_in("tell ending"), LAM_ERROR_FORMAT,
                 "END-ISO-10303-21;");
}

Test(windows, the_helper_gets_its_arguments_whole) {
    cr_assert_eq(mkdir("Stück & 轴 %PATH%", 0700), 0);
    lam_read_desc desc = *stand_in("tell folder");
    desc.folder = "Stück & 轴 %PATH%\\";
    desc.quality = 1.5;
    setlocale(LC_ALL, "German");
    test_refused(step_file(0), &desc, LAM_ERROR_FORMAT, "/Stück & 轴 %PATH% at 1.5");
}

static bool cancel_soon(const lam_read_event *event, void *calls) {
    (void)event;
    return ++*(int *)calls < 5;
}

Test(windows, cancelling_kills_a_helper_that_neither_reads_nor_writes) {
    for (size_t padding = 0; padding <= 5 << 20; padding += 5 << 20) {
        lam_read_desc desc = *stand_in("hang");
        desc.progress = cancel_soon;
        desc.user = &(int){0};
        test_refused(step_file(padding), &desc, LAM_ERROR_CANCELLED, "cancelled");
    }
}
