"
Signalled when two collections that are walked together differ in size.
"
Class {
	#name : 'SizeMismatch',
	#superclass : 'Error',
	#category : 'Collections'
}
