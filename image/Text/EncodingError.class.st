"
Signalled when bytes are not valid in their encoding, or a character has no encoding.
"
Class {
	#name : 'EncodingError',
	#superclass : 'Error',
	#category : 'Text'
}
