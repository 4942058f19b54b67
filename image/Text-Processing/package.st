Package { #name : 'Text-Processing' }
