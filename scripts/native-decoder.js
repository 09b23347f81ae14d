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
      // Merely naming the streams makes Node load its own, and a new decoder costs as much as decoding a small file.
      handler: (code) =>
        `const decoders = {};\n${code}`
          .replaceAll(", TextDecoderStream, TextEncoderStream", "")
          .replace("new TextDecoder(enc).decode", "(decoders[enc] ??= new TextDecoder(enc)).decode"),
    },
  };
}
