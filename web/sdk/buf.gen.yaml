# `npm run generate`, which every build runs first. Paths are from the repository's root.
version: v2
clean: true
inputs:
  - directory: .
    exclude_paths: [protos/quizkeep/api/bus, protos/quizkeep/api/match/v1/table.proto]
plugins:
  - local: protoc-gen-es
    strategy: all
    out: web/sdk/src/gen
    opt: [target=ts, import_extension=js]
