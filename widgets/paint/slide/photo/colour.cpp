#include "widgets/paint/slide/photo/colour.h"

#include <array>
#include <lcms2.h>
#include <memory>
#include <vector>

// Qt converts the profiles that are a matrix and curves. Those that are tables, among them every CMYK
// profile, it only passes on, and Little CMS applies them.

namespace puzzlebox::slide {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using Transform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

Profile own(cmsHPROFILE profile) {
    return {profile, &cmsCloseProfile};
}

Transform between(const Profile& from, cmsUInt32Number input, const Profile& to, cmsUInt32Number output) {
    return {cmsCreateTransform(from.get(), input, to.get(), output, INTENT_RELATIVE_COLORIMETRIC,
                               cmsFLAGS_BLACKPOINTCOMPENSATION),
            &cmsDeleteTransform};
}

struct Press {
    Transform toScreen;
    Transform toInks;
};

/// Qt's decoders flatten four inks to red = (1 - cyan) * (1 - black), and so on, which loses how much was
/// black. The profile knows how much black it uses for a colour, so guess, ask it, and guess again.
cmsInt32Number unflatten(const cmsUInt16Number* flat, cmsUInt16Number* screen, void* context) {
    constexpr double full = 0xFFFF;
    constexpr int rounds = 5;
    const auto& press = *static_cast<const Press*>(context);
    const double mostBlack = 1 - std::max({flat[0], flat[1], flat[2], cmsUInt16Number{1}}) / full;
    double black = mostBlack / 2;
    for (int round = 0; round < rounds; ++round) {
        std::array<cmsUInt16Number, 4> inks{0, 0, 0, static_cast<cmsUInt16Number>(black * full)};
        for (int ink = 0; ink < 3; ++ink)
            inks[ink] = static_cast<cmsUInt16Number>(std::max(full - flat[ink] / (1 - black), 0.0));
        cmsDoTransform(press.toScreen.get(), inks.data(), screen, 1);
        if (press.toInks)
            cmsDoTransform(press.toInks.get(), screen, inks.data(), 1);
        black = std::min(inks[3] / full, mostBlack);
    }
    return 1;
}

Transform fromFlattenedInks(const Profile& inks, const Profile& standard) {
    constexpr int gridPoints = 33;
    Press press{between(inks, TYPE_CMYK_16, standard, TYPE_RGB_16),
                between(standard, TYPE_RGB_16, inks, TYPE_CMYK_16)};
    if (!press.toScreen)
        return std::move(press.toScreen);
    const std::unique_ptr<cmsPipeline, decltype(&cmsPipelineFree)> pipeline(cmsPipelineAlloc(nullptr, 3, 3),
                                                                            &cmsPipelineFree);
    cmsStage* table = cmsStageAllocCLut16bit(nullptr, gridPoints, 3, 3, nullptr);
    cmsStageSampleCLut16bit(table, unflatten, &press, 0);
    cmsPipelineInsertStage(pipeline.get(), cmsAT_END, table);

    const Profile link = own(cmsCreateProfilePlaceholder(nullptr));
    cmsSetDeviceClass(link.get(), cmsSigLinkClass);
    cmsSetColorSpace(link.get(), cmsSigRgbData);
    cmsSetPCS(link.get(), cmsSigRgbData);
    cmsWriteTag(link.get(), cmsSigAToB0Tag, pipeline.get());
    return between(link, TYPE_RGBA_8, own(nullptr), TYPE_RGBA_8);
}

/// A profile that cannot be used leaves the colours as they are.
void applyProfile(QImage& picture, const QByteArray& bytes) {
    const Profile profile = own(cmsOpenProfileFromMem(bytes.constData(), bytes.size()));
    if (!profile)
        return;
    const Profile standard = own(cmsCreate_sRGBProfile());
    const Transform transform = cmsGetColorSpace(profile.get()) == cmsSigCmykData
                                    ? fromFlattenedInks(profile, standard)
                                    : between(profile, TYPE_RGBA_8, standard, TYPE_RGBA_8);
    if (transform)
        cmsDoTransform(transform.get(), picture.bits(), picture.bits(), picture.width() * picture.height());
}

} // namespace

QImage inStandardColours(QImage picture, const QColorSpace& space) {
    const bool isDeep = picture.depth() > 32 || picture.format() == QImage::Format_Grayscale16;
    // Newer versions of Qt call an ink profile valid, but apply it to no picture that has been flattened.
    const bool qtConverts = space.isValid() && space.iccProfile().mid(16, 4) != "CMYK";
    if (qtConverts) {
        picture.convertTo(isDeep ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
        picture.setColorSpace(space);
        picture.convertToColorSpace(QColorSpace::SRgb);
    }
    picture.convertTo(QImage::Format_RGBA8888);
    if (!qtConverts && !space.iccProfile().isEmpty())
        applyProfile(picture, space.iccProfile());
    return picture;
}

} // namespace puzzlebox::slide
