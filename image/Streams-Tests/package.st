Package { #name : 'Streams-Tests' }
