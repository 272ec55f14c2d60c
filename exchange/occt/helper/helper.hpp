/* The parts of lamina-occt, the program that reads STEP, IGES and BREP for the library. */
#pragma once
#include "exchange/occt/protocol.h"

#include <Message_ProgressRange.hxx>
#include <Standard_Failure.hxx>
#include <Standard_Version.hxx>
#include <TDocStd_Document.hxx>
#include <TopoDS_Shape.hxx>

#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>

namespace helper {

struct Request {
    std::string format;
    double quality;
    std::string folder;
    bool anywhere;
    uint64_t maxObjects, maxDepth;
};

struct PastLimit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline const char *messageOf(const Standard_Failure &failure) {
#if OCC_VERSION_MAJOR >= 8
    return failure.what();
#else
    return failure.GetMessageString();
#endif
}

template <class T> std::string_view bytesOf(const T *items, size_t count = 1) {
    return {reinterpret_cast<const char *>(items), count * sizeof(T)};
}

/* Any thread may send. */
void send(lami_record_kind kind, std::initializer_list<std::string_view> pieces);

/* Sends the progress of a transfer. */
Message_ProgressRange startConverting();

/* These throw std::runtime_error, with a message for the user, or what Open CASCADE throws. */
void import(const Request &request, Handle(TDocStd_Document) & document);
void importStep(const Request &request, Handle(TDocStd_Document) & document);
void mendSpheres(const TopoDS_Shape &shape);
void sendDocument(const Handle(TDocStd_Document) & document, double quality);

} // namespace helper
