// A bundler plugin. @exodus/bytes has a second build, over the platform's own decoders, which loads in a tenth of the time.
export function nativeDecoder() {
  return {
    name: "native-decoder",
    resolveId: {
      filter: { id: /^@exodus\/bytes\/encoding-lite\.js$/ },
      async handler(id, importer) {
        return (await this.resolve(id, importer)).id.replace("encoding-lite.js", "encoding-browser.browser.js");
      },
    },
    transform: {
      filter: { id: /encoding-browser\.browser\.js$/ },
      // Merely naming these makes Node load its web streams.
      handler: (code) => code.replaceAll(", TextDecoderStream, TextEncoderStream", ""),
    },
  };
}
