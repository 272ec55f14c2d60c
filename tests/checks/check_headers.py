"""The public headers stand alone, leave room to grow, and match what the libraries export."""
import re
import unittest
from pathlib import Path

from project import BUILD, HEADERS, ROOT, STRICT, Check

CODE = re.sub(r"/\*.*?\*/", "", "".join(h.read_text() for h in HEADERS), flags=re.DOTALL)
INCLUDE_ALL = "".join(f"#include <lamina/{header.name}>\n" for header in HEADERS)
OTHER_LIBRARIES = {"exchange.h", "conformance.h"}
STAGE = BUILD / "apps/render/liblamina-stage.so"


class Headers(Check):
    def assert_exports(self, libraries: list[Path], code: str) -> None:
        declared = set(re.findall(r"^LAM_API[^;]*?\b([a-z]\w+)\(", code, re.MULTILINE))
        symbols = self.call("nm", "--dynamic", "--defined-only", *libraries)
        self.assertEqual(set(re.findall(r" [A-Z] (\w+)", symbols)), declared)

    def test_each_compiles_alone_as_c_and_as_cpp(self) -> None:
        for compiler, standard, suffix in (("cc", "c11", "c"), ("c++", "c++11", "cpp")):
            sources = [self.write(f"{header.stem}.{suffix}", f"#include <lamina/{header.name}>\n")
                       for header in HEADERS]
            self.call(compiler, f"-std={standard}", *STRICT, "-fsyntax-only", *sources)

    def test_sections_and_drawings_are_declared_by_each_header_on_their_subject(self) -> None:
        drawing = ["lam_drawing_create", "lam_context_create_drawing", "lam_context_create"]
        section = ["lam_section_create", "lam_context_set_section", "lam_context_get_cut"]
        for header, names in (("drawing", drawing), ("hidden_lines", drawing), ("section", section),
                              ("capping", [*section, "lam_context_create"])):
            uses = "".join(f"(void){name};" for name in names)
            text = f"#include <lamina/{header}.h>\nint main(void) {{ {uses} return 0; }}\n"
            self.call("cc", *STRICT, "-fsyntax-only", self.write("uses.c", text))

    def test_the_option_macros_work_in_cpp(self) -> None:
        source = self.write("macros.cpp", INCLUDE_ALL + """
            static bool is_filled(const lam_target_desc *desc) {
                return desc->struct_size == sizeof *desc && desc->width == 0 && desc->height == 6;
            }
            int main() {
                const lam_hit hit = LAM_INIT(lam_hit);
                return !(is_filled(LAM_DESC(lam_target_desc, .height = 6)) &&
                         hit.struct_size == sizeof hit && *lam_version());
            }""")
        self.call("c++", "-std=c++20", *STRICT, source, f"-L{BUILD}", "-llamina", "-o", "macros")
        self.call("./macros", LD_LIBRARY_PATH=str(BUILD))

    def test_the_cpp_header_is_cpp17_and_has_a_handle_for_each_type_that_is_released(self) -> None:
        types = re.findall(r"^LAM_API void (lam_\w+)_(?:unref|destroy)\(", CODE, re.MULTILINE)
        self.assertIn("lam_view", types)
        handles = "".join(f"lamina::Owned<{name}> a_{name};\n" for name in types)
        source = self.write("handles.cpp", "#include <lamina/lamina.hpp>\n" + handles)
        self.call("c++", "-std=c++17", *STRICT, "-fsyntax-only", source)

    def test_structs_that_can_grow_have_no_tail_padding(self) -> None:
        structs = re.findall(r"struct (lam_\w+) \{\s*(size_t struct_size;.*?)\n\}", CODE, re.DOTALL)
        self.assertEqual(len(structs), CODE.count("size_t struct_size;"))
        checks = ""
        for name, body in structs:
            last = body.split(";")[-2]
            names = re.findall(r"\(\*(\w+)\)", last) or re.findall(r"(\w+)(?:\[.*\])?$", last)
            checks += (f"_Static_assert(offsetof({name}, {names[0]}) + sizeof((({name} *)0)->"
                       f'{names[0]}) == sizeof({name}), "{name} has tail padding");\n')
        self.call("cc", *STRICT, "-fsyntax-only", self.write("padding.c", INCLUDE_ALL + checks))

    def test_the_umbrella_header_includes_all_of_the_core(self) -> None:
        included = self.call("cc", "-MM", f"-I{ROOT}/include", ROOT / "include/lamina/lamina.h")
        self.assertEqual(set(re.findall(r"(\w+\.h)\b", included)),
                         {header.name for header in HEADERS} - OTHER_LIBRARIES)

    def test_the_libraries_export_what_the_headers_declare_and_nothing_else(self) -> None:
        public = [path for path in BUILD.rglob("liblamina*.so") if path.name != STAGE.name]
        self.assert_exports(public, CODE)

    @unittest.skipUnless(STAGE.exists(), "only the Python package needs it")
    def test_the_python_packages_own_library_exports_its_header_and_nothing_else(self) -> None:
        self.assert_exports([STAGE], (ROOT / "apps/render/stage.h").read_text())

    def test_some_test_calls_each_function(self) -> None:
        """The random walk's moves do not count, since they say nothing of any one result."""
        sources = [path for path in (ROOT / "tests").rglob("*.c*") if path.suffix in (".c", ".cpp")
                   and (path.parent.name != "system" or path.name.startswith("test_"))]
        code = re.sub(r"/\*.*?\*/", "", "".join(s.read_text() for s in sources), flags=re.DOTALL)
        declared = re.findall(r"^(?:LAM_API|static inline)[^;]*?\b(lam_\w+)\(", CODE, re.MULTILINE)
        self.assertEqual(set(declared) - set(re.findall(r"\blam_\w+", code)), set())


if __name__ == "__main__":
    unittest.main()
