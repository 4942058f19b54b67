"
The class that a native VM wants for the pixels of a Form.
"
Class {
	#name : #Bitmap,
	#superclass : #WordArray,
	#type : #words,
	#category : #Trials
}
