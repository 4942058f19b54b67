Package { #name : 'Text' }
