"
The other name that Pharo has for the well-known folders: FileSystem workingDirectory.
"
Class {
	#name : 'FileSystem',
	#superclass : 'FileLocator',
	#category : 'System'
}
