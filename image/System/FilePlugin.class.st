"
The primitives of the standard file plugin. Paths are UTF-8 bytes, and each method answers nil
if its primitive fails.
"
Class {
	#name : #FilePlugin,
	#superclass : #Object,
	#category : #System
}

{ #category : #primitives }
FilePlugin class >> open: path writable: aBoolean [
	<primitive: 'primitiveFileOpen' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> close: handle [
	<primitive: 'primitiveFileClose' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> read: handle into: bytes startingAt: index count: count [
	<primitive: 'primitiveFileRead' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> write: handle from: bytes startingAt: index count: count [
	<primitive: 'primitiveFileWrite' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> flush: handle [
	<primitive: 'primitiveFileFlush' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> positionOf: handle [
	<primitive: 'primitiveFileGetPosition' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> position: handle at: offset [
	<primitive: 'primitiveFileSetPosition' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> sizeOf: handle [
	<primitive: 'primitiveFileSize' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> truncate: handle to: size [
	<primitive: 'primitiveFileTruncate' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> delete: path [
	<primitive: 'primitiveFileDelete' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> rename: path to: newPath [
	<primitive: 'primitiveFileRename' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> standardHandles [
	<primitive: 'primitiveFileStdioHandles' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> createDirectory: path [
	<primitive: 'primitiveDirectoryCreate' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> deleteDirectory: path [
	<primitive: 'primitiveDirectoryDelete' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> entryIn: path at: index [
	<primitive: 'primitiveDirectoryLookup' module: 'FilePlugin'>
	^ nil
]

{ #category : #primitives }
FilePlugin class >> entryIn: path named: name [
	<primitive: 'primitiveDirectoryEntry' module: 'FilePlugin'>
	^ nil
]

{ #category : 'folders' }
FilePlugin class >> workingDirectory [
	<primitive: 'primitiveGetWorkingDirectory' module: 'FilePlugin'>
	^ nil
]
