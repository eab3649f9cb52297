# Clients for Kotlin, Swift, Dart and C#. Keep the plugins of your language, which must be on PATH with protoc, and
# run from the repository's root:
#
#   make .cache/googleapis && npx buf generate --template examples/buf.gen.yaml --output ../my-app
version: v2
inputs:
  # With Google's HTTP annotations and error details, and without the events that pass between services.
  - directory: .
    exclude_paths: [protos/quizkeep/api/bus]
plugins:
  # Kotlin builds on the Java classes.
  - protoc_builtin: java
    out: gen/java
  - protoc_builtin: kotlin
    out: gen/kotlin
  - local: protoc-gen-grpc-java
    out: gen/java
  - local: protoc-gen-grpc-kotlin
    out: gen/kotlin

  # A Swift module cannot hold two files of one name.
  - local: protoc-gen-swift
    out: gen/swift
    opt: [Visibility=Public, FileNaming=PathToUnderscores]
  - local: protoc-gen-grpc-swift-2
    out: gen/swift
    opt: [Visibility=Public, FileNaming=PathToUnderscores, Server=false]

  # Dart has no package option: its libraries follow the protos' paths.
  - local: protoc-gen-dart
    out: gen/dart
    opt: grpc
    include_imports: true
    include_wkt: true

  # An empty base namespace gives each package a folder, so that two staff.proto do not collide.
  - protoc_builtin: csharp
    out: gen/csharp
    opt: base_namespace=
  - local: grpc_csharp_plugin
    out: gen/csharp
    opt: [base_namespace=, no_server]
