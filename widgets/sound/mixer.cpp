#include "widgets/sound/mixer.h"

#include "widgets/sound/synthesis.h"

#include <QLibrary>
#include <array>
#include <map>

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

// One of the library's functions, with the type that its header gives it. `Mixer::open` has checked that it
// is OpenAL Soft.
#define FROM_OPENAL(name) reinterpret_cast<decltype(&(name))>(openAl().resolve(#name))

namespace puzzlebox {
namespace {

QLibrary& openAl() {
#ifdef Q_OS_WIN
    static QLibrary library("OpenAL32");
#else
    static QLibrary library("openal", 1);
#endif
    return library;
}

/// OpenAL and the sound servers would report a missing device on standard error. This runs before `main`,
/// because the environment cannot be changed safely once there are threads.
void hushSoundLibraries() {
    for (const char* level : {"ALSOFT_LOGLEVEL", "PIPEWIRE_DEBUG"})
        if (!qEnvironmentVariableIsSet(level))
            qputenv(level, "0");
}
Q_CONSTRUCTOR_FUNCTION(hushSoundLibraries)

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

/// ALSA has no such variable.
void hushAlsa() {
    using Setter = int (*)(decltype(&ignoreAlsaError));
    if (const QFunctionPointer set = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<Setter>(set)(ignoreAlsaError);
}

} // namespace

struct Mixer::Parts {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
    std::array<ALuint, 16> voices{}; ///< Used in turn. They outlast a cheer, even at the quickest play.
    size_t played = 0;
    std::map<Cue, ALuint> buffers;
};

std::unique_ptr<Mixer> Mixer::open(Output output) {
    if (FROM_OPENAL(alcDevicePauseSOFT) == nullptr)
        return nullptr;
    hushAlsa();
    auto parts = std::make_unique<Parts>();
    parts->device = output == Output::Device ? FROM_OPENAL(alcOpenDevice)(nullptr)
                                             : FROM_OPENAL(alcLoopbackOpenDeviceSOFT)(nullptr);
    if (parts->device == nullptr)
        return nullptr;
    constexpr std::array<ALCint, 7> format{ALC_FORMAT_CHANNELS_SOFT,
                                           ALC_MONO_SOFT,
                                           ALC_FORMAT_TYPE_SOFT,
                                           ALC_SHORT_SOFT,
                                           ALC_FREQUENCY,
                                           samplesPerSecond,
                                           0};
    parts->context =
        FROM_OPENAL(alcCreateContext)(parts->device, output == Output::Device ? nullptr : format.data());
    if (parts->context == nullptr) {
        FROM_OPENAL(alcCloseDevice)(parts->device);
        return nullptr;
    }
    FROM_OPENAL(alcMakeContextCurrent)(parts->context);
    FROM_OPENAL(alGenSources)(static_cast<ALsizei>(parts->voices.size()), parts->voices.data());
    return std::unique_ptr<Mixer>(new Mixer(std::move(parts)));
}

Mixer::Mixer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Mixer::~Mixer() {
    FROM_OPENAL(alDeleteSources)(static_cast<ALsizei>(parts_->voices.size()), parts_->voices.data());
    for (const auto& [cue, buffer] : parts_->buffers)
        FROM_OPENAL(alDeleteBuffers)(1, &buffer);
    FROM_OPENAL(alcMakeContextCurrent)(nullptr);
    FROM_OPENAL(alcDestroyContext)(parts_->context);
    FROM_OPENAL(alcCloseDevice)(parts_->device);
}

void Mixer::play(Cue cue) {
    ALuint& buffer = parts_->buffers[cue];
    if (buffer == 0) {
        const std::vector<std::int16_t> samples = synthesise(cue);
        FROM_OPENAL(alGenBuffers)(1, &buffer);
        FROM_OPENAL(alBufferData)
        (buffer, AL_FORMAT_MONO16, samples.data(),
         static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), samplesPerSecond);
    }
    // What comes again and again goes left foot, right foot: every other one is a whole tone higher.
    constexpr float wholeTone = 1.12246F;
    const bool isHigher =
        (cue == Cue::Step || cue == Cue::Tile || cue == Cue::Open) && parts_->played % 2 == 1;
    const ALuint voice = parts_->voices[parts_->played++ % parts_->voices.size()];
    FROM_OPENAL(alSourceStop)(voice);
    FROM_OPENAL(alSourcei)(voice, AL_BUFFER, static_cast<ALint>(buffer));
    FROM_OPENAL(alSourcef)(voice, AL_PITCH, isHigher ? wholeTone : 1);
    FROM_OPENAL(alSourcePlay)(voice);
}

void Mixer::pause() {
    FROM_OPENAL(alcDevicePauseSOFT)(parts_->device);
}

bool Mixer::resume() {
    FROM_OPENAL(alcDeviceResumeSOFT)(parts_->device);
    ALCint connected = 0;
    FROM_OPENAL(alcGetIntegerv)(parts_->device, ALC_CONNECTED, 1, &connected);
    return connected != 0;
}

std::vector<std::int16_t> Mixer::render(int count) {
    std::vector<std::int16_t> samples(count);
    FROM_OPENAL(alcRenderSamplesSOFT)(parts_->device, samples.data(), count);
    return samples;
}

} // namespace puzzlebox

#undef FROM_OPENAL
