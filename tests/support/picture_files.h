#pragma once

#include <QBuffer>
#include <QImage>
#include <array>
#include <lcms2.h>

// Picture files with parts that Qt cannot write.

namespace puzzlebox::testing {

inline QByteArray encoded(const QImage& picture, const char* format) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    picture.save(&file, format, 95);
    return file.data();
}

inline QByteArray number(quint32 value, int length, bool highFirst = true) {
    QByteArray bytes;
    for (int index = 0; index < length; ++index)
        bytes += static_cast<char>(value >> (8 * (highFirst ? length - 1 - index : index)));
    return bytes;
}

/// A TIFF header and directory whose tags each hold one short.
inline QByteArray tiffTags(const std::vector<std::pair<int, int>>& tags, const QByteArray& lastEntry = {}) {
    QByteArray bytes = "MM" + number(42, 2) + number(8, 4) + number(tags.size() + lastEntry.size() / 12, 2);
    for (const auto& [tag, value] : tags)
        bytes += number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
    return bytes + lastEntry + number(0, 4);
}

inline QByteArray pngChunk(const QByteArray& content) {
    quint32 sum = ~0U;
    for (const char byte : content) {
        sum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1U) ^ (sum % 2 * 0xEDB88320U);
    }
    return number(content.size() - 4, 4) + content + number(~sum, 4);
}

inline QByteArray withExif(QByteArray file, const QByteArray& format, const QByteArray& exif) {
    if (format == "jpeg")
        return file.insert(2, "\xFF\xE1" + number(exif.size() + 8, 2) + "Exif" + number(0, 2) + exif);
    if (format == "png")
        return file.insert(33, pngChunk("eXIf" + exif));
    file += "EXIF" + number(exif.size(), 4, false) + exif;
    return file.replace(4, 4, number(file.size() - 8, 4, false));
}

/// The profile of a press whose cyan ink prints as magenta, and whose magenta prints as cyan.
inline QByteArray crossedInksProfile() {
    cmsHPROFILE screen = cmsCreate_sRGBProfile();
    cmsHPROFILE lab = cmsCreateLab4Profile(nullptr);
    cmsHTRANSFORM toLab =
        cmsCreateTransform(screen, TYPE_RGB_16, lab, TYPE_Lab_16, INTENT_RELATIVE_COLORIMETRIC, 0);
    const auto print = [](const cmsUInt16Number* inks, cmsUInt16Number* colour, void* transform) {
        const auto light = [&](int ink) {
            return static_cast<cmsUInt16Number>((0xFFFFU - inks[ink]) * (0xFFFFU - inks[3]) / 0xFFFFU);
        };
        cmsDoTransform(transform, std::array{light(1), light(0), light(2)}.data(), colour, 1);
        return 1;
    };
    cmsStage* table = cmsStageAllocCLut16bit(nullptr, 7, 4, 3, nullptr);
    cmsStageSampleCLut16bit(table, print, toLab, 0);
    cmsPipeline* pipeline = cmsPipelineAlloc(nullptr, 4, 3);
    for (cmsStage* stage :
         {cmsStageAllocToneCurves(nullptr, 4, nullptr), table, cmsStageAllocToneCurves(nullptr, 3, nullptr)})
        cmsPipelineInsertStage(pipeline, cmsAT_END, stage);

    cmsHPROFILE press = cmsCreateProfilePlaceholder(nullptr);
    cmsSetProfileVersion(press, 4.3);
    cmsSetDeviceClass(press, cmsSigOutputClass);
    cmsSetColorSpace(press, cmsSigCmykData);
    cmsSetPCS(press, cmsSigLabData);
    cmsWriteTag(press, cmsSigAToB0Tag, pipeline);
    cmsUInt32Number length = 0;
    cmsSaveProfileToMem(press, nullptr, &length);
    QByteArray bytes(length, 0);
    cmsSaveProfileToMem(press, bytes.data(), &length);

    cmsPipelineFree(pipeline);
    cmsDeleteTransform(toLab);
    for (cmsHPROFILE profile : {screen, lab, press})
        cmsCloseProfile(profile);
    return bytes;
}

/// A TIFF of one pixel of pure cyan ink.
inline QByteArray cyanTiff(const QByteArray& profile) {
    constexpr int pixelAt = 200;
    const QByteArray profileEntry =
        number(34675, 2) + number(7, 2) + number(profile.size(), 4) + number(pixelAt + 4, 4);
    return tiffTags({{256, 1}, {257, 1}, {258, 8}, {259, 1}, {262, 5}, {273, pixelAt}, {277, 4}, {279, 4}},
                    profile.isEmpty() ? QByteArray() : profileEntry)
               .leftJustified(pixelAt, 0) +
           number(0xFF000000, 4) + profile;
}

} // namespace puzzlebox::testing
