/* lamina-occt, the program that reads STEP, IGES and BREP for the library. */
#include "exchange/occt/helper/channel.hpp"
#include "exchange/occt/helper/import.hpp"
#include "exchange/occt/helper/markup.hpp"
#include "exchange/occt/helper/meshing.hpp"
#include "exchange/occt/helper/system.hpp"
#include "exchange/occt/helper/tree.hpp"

#include <cstdio>
#include <cstdlib>

namespace helper {
namespace {

[[noreturn]] void serve(char **arguments) {
    leaveTheHostAlone();
    const std::string_view wants = arguments[7];
    const Request request{arguments[2],
                          std::stod(arguments[3]),
                          arguments[4],
                          std::stoull(arguments[5]),
                          std::stoull(arguments[6]),
                          wants.find('p') != std::string_view::npos,
                          wants.find('a') != std::string_view::npos};
    Model model;
    import(receiveAnswer(), request, model);
    SentTree tree = sendTree(model);
    if (request.wantsProperties)
        findTurns(tree);
    sendParts(tree.parts, request, model.landmarks);
    sendMarkup(model, tree);
    send(LAMI_RECORD_END, {});
    std::_Exit(0); /* Taking a large document apart would only waste time. */
}

} // namespace
} // namespace helper

int main(int count, char **arguments) {
    if (count < 2) {
        std::fputs("Lamina starts this program by itself, to read STEP, IGES and BREP.\n", stderr);
        return 2;
    }
    try {
        if (count != 8 || std::string_view(arguments[1]) != LAMI_PROTOCOL_VERSION)
            throw std::runtime_error("lamina-occt is from another release than the library");
        helper::serve(arguments);
    } catch (const Standard_Failure &failure) {
        helper::send(LAMI_RECORD_ERROR, {"Open CASCADE gave up: ", helper::messageOf(failure)});
    } catch (const helper::PastLimit &failure) {
        helper::send(LAMI_RECORD_LIMIT, {failure.what()});
    } catch (const std::exception &failure) {
        helper::send(LAMI_RECORD_ERROR, {failure.what()});
    }
    std::_Exit(1);
}
