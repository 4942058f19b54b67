"
A file or folder could not be opened, read, written or changed.
"
Class {
	#name : #FileError,
	#superclass : #Error,
	#category : #System
}
